'Lines.generalsFace: file = 0 -> file = 1': The generals are in their palaces, so never on file a.
