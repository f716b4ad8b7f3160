"""The server behind `kapthai play`."""
