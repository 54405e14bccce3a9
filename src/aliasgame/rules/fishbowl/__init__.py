"""The Hat. Its family goes by the game's other name, since the setting `hat` is older than it."""
