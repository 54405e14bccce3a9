"""The print-and-play kit, as a PDF."""
