fails: [chariot-captures, cannon-screen, cannon-one-screen, any-board]
