fails: [chariot, chariot-blocked, chariot-captures, cannon, cannon-screen, cannon-one-screen, any-board]
