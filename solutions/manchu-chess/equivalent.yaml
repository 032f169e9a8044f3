'Manchu.generalsFace: file = 0 -> file = 1': A general never leaves its palace, so none stands on file a.
