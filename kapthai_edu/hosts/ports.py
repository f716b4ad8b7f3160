"""What the kit's servers say when they cannot have their port."""


def cannot_listen(port: int, error: OSError) -> ValueError:
    return ValueError(f"Cannot listen on port {port}: {error.strerror}. Choose another, with --port.")
