"""The servers behind `kapthai play` and `kapthai class`."""
