"""Loads the table in a folder, and prints its number of columns."""

import sys

from pyiceberg.table import StaticTable

print(len(StaticTable.from_metadata(sys.argv[1]).schema().fields))
