"""How numba is run: with only the steps that our code needs, and with errors of one line.

By itself numba optimises each inner function and makes machine code of it, then does both again in
every caller. Here inner functions are only translated, and the whole is optimised once.
"""

import pickle
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import compiler, ir, serialize, typed_passes, types, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.registry import cpu_target
from numba.cpython import builtins

from snakeai.errors import SnakeError, fault_at
from snakeai.jit.lowering import CheckedLower

MachineCode = Any  # numba's CompileResult, whose `entry_point` is the function to call
CALLED_FROM = ", as called from "


class Part(JITCodeLibrary):  # type: ignore[misc]
    """An inner function. It becomes machine code only as a part of a `Whole`."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class Whole(Part):
    def finalize(self) -> None:
        modules, waiting = {}, self._linking_libraries
        while waiting:
            if (library := waiting.pop()) not in modules:
                modules[library] = library._get_module_for_linking()
                waiting += library._linking_libraries if isinstance(library, Part) else ()
        for module in modules.values():
            self._final_module.link_in(module, preserve=True)
        JITCodeLibrary.finalize(self)


@register_pass(mutates_CFG=False, analysis_only=False)
class CheckedLowering(typed_passes.NativeLowering):  # type: ignore[misc]
    _name = "snakeai_lowering"
    lowering_class = CheckedLower


@register_pass(mutates_CFG=False, analysis_only=False)
class DirectInt(FunctionPass):  # type: ignore[misc]
    """Later versions of numba compile `int` as a function, again for each kind of number."""

    _name = "snakeai_direct_int"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            for line in block.find_insts(ir.Assign):
                if isinstance(line.value, ir.Global) and line.value.value is int:
                    line.value.value = getattr(builtins, "cast_int", int)
        return False


STEPS = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.InlineClosureLikes,
    untyped_passes.GenericRewrites,
    untyped_passes.RewriteDynamicRaises,
    DirectInt,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.InlineOverloads,
    typed_passes.IRLegalization,
    CheckedLowering,
    typed_passes.NoPythonBackend,
)


class Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    library: type[Part] = Whole

    def define_pipelines(self) -> list[Any]:
        state, steps = self.state, PassManager("nopython")
        state.library = self.library(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        for step in STEPS:
            steps.add_pass(step)
        steps.finalize()
        return [steps]

    def compile_extra(self, function: Callable[..., Any]) -> MachineCode:
        """numba would repeat a fault for every caller. Only the nearest in another file is named,
        since it may have passed the wrong thing."""
        file = Path(function.__code__.co_filename).name
        try:
            return super().compile_extra(function)
        except SnakeError as error:
            if str(error).startswith(f"{file},") or CALLED_FROM in str(error):
                raise
            raise SnakeError(f"{error}{CALLED_FROM}{file}") from None
        except Exception as error:
            place: Any = getattr(error, "loc", None)
            if getattr(place, "filename", None) != function.__code__.co_filename:
                place = ir.Loc.from_function_id(self.state.func_id)
            fault = fault_at(place.filename, place.line, f"cannot compile ({_reason(error)})")
            raise SnakeError(fault) from None


class InnerPipeline(Pipeline):
    library = Part

    def compile_extra(self, function: Callable[..., Any]) -> MachineCode:
        self.state.flags.no_compile = True
        code = super().compile_extra(function)
        if isinstance(code.signature.return_type, types.Optional):
            place = ir.Loc.from_function_id(self.state.func_id)
            raise SnakeError(
                fault_at(place.filename, place.line, "a `return` is missing at some end")
            )
        handle = object().__sizeof__  # numba files it under a built-in function, and never calls it
        code.target_context.insert_user_function(handle, code.fndesc, [code.library])
        return code._replace(entry_point=handle)


# The function that Python calls is always ours, and is kept lean. Those that it calls may be a
# student's, so their indexes are checked and they can make arrays (`_nrt`). Dividing by zero gives
# infinity, as in numpy.
LEAN = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "forceinline": False}
SHARED = LEAN | {"boundscheck": True, "_nrt": True}
SHARED |= {"pipeline_class": InnerPipeline, "no_cpython_wrapper": True}
INLINE = SHARED | {"forceinline": True}


def build(function: Callable[..., Any], signature: tuple[Any, ...], keep_gil: bool) -> MachineCode:
    owner = numba.njit(function, nogil=not keep_gil, pipeline_class=Pipeline, **LEAN)
    try:
        owner.compile(signature)
    except SnakeError as error:
        raise error.with_traceback(None) from None  # which would list numba's insides
    code = owner.overloads[signature]
    for environment in code._find_referenced_environments():  # the parts', which `print` needs
        code.codegen.set_env(environment.env_name, environment)
    return code


def as_bytes(code: MachineCode) -> bytes:
    """Empty for code that holds an address, such as a large array's, and so cannot be kept."""
    return b"" if code.library.has_dynamic_globals else serialize.dumps(code._reduce())


def from_bytes(data: bytes) -> MachineCode:
    with global_compiler_lock:
        cpu_target.target_context.refresh()
        return compiler.CompileResult._rebuild(cpu_target.target_context, *pickle.loads(data))


def target() -> tuple[str, str]:
    """What machine code is made for: the system with numba's version, and the processor."""
    with global_compiler_lock:
        system, processor, features = cpu_target.target_context.codegen().magic_tuple()
    return f"{system} {numba.__version__}", processor + features


def _reason(error: Exception) -> str:
    """The gist of numba's message."""
    text = re.sub(r"\x1b\[[\d;]*m|snakeai\.[\w.]*\.|Failed in nopython mode.*", "", str(error))
    if call := re.search(r"found for signature:\s*>>> (.*)", text):
        return f"there is no {call[1]}"
    return (text.strip() or repr(error)).splitlines()[0].rstrip(".")[:200]
