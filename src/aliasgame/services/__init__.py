"""What a device says and hears, and each route's body. No transport is named here."""
