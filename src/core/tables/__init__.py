"""The one reader and the one writer of CSV and XLSX files."""
