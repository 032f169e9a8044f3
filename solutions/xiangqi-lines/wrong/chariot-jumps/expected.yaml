fails: [chariot-blocked, any-board]
