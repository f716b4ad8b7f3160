"""Making an IPython shell fit to run a class's notebooks."""

from typing import Any

from .problem_sets import checks

INSTALLERS = ("pip", "conda", "mamba", "micromamba", "uv")


def prepare_for_marking(shell: Any) -> None:
    """Make a shell install nothing, run no shell command, show nothing, and skip the student's own checks."""

    def nothing(*_arguments: object, **_options: object) -> None:
        pass

    shell.system = shell.getoutput = shell.display_pub.publish = nothing
    for name in INSTALLERS:
        shell.register_magic_function(nothing, "line", name)
    for name in ("bash", "sh", "script"):
        shell.register_magic_function(nothing, "cell", name)
    vars(checks).update(check=nothing, hint=nothing)
    shell.user_ns.update(check=nothing, hint=nothing)
