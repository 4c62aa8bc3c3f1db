"""The records of the module `sys`. The rest of it is native."""


class _VersionInfo(tuple):  # type: ignore[type-arg]
    major, minor, micro, releaselevel, serial = 3, 13, 0, "final", 0

    def __new__(cls) -> "_VersionInfo":
        return tuple.__new__(cls, (3, 13, 0, "final", 0))

    def __repr__(self) -> str:
        return "sys.version_info(major=3, minor=13, micro=0, releaselevel='final', serial=0)"


class _FloatInfo:
    max = 1.7976931348623157e308
    min = 2.2250738585072014e-308
    epsilon = 2.220446049250313e-16


class _Implementation:
    _lacks = "cache_tag hexversion version"
    name = "cpython"


implementation = _Implementation()
version_info = _VersionInfo()
float_info = _FloatInfo()
