def get_ident() -> int:
    return 1
