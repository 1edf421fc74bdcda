"""Runs each module here that has a `run`, or those named, and prints a Markdown table."""

import importlib
import pkgutil
import sys

import benchmarks

names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
modules = {name: importlib.import_module(f"benchmarks.{name}") for name in names if name[0] != "_"}
known = [name for name, module in modules.items() if hasattr(module, "run")]
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(known)}.")

print("| benchmark | work | measured | target | met |\n| --- | --- | --- | --- | --- |")
missed = False
for name in sys.argv[1:] or known:
    for work, measured, target, met in modules[name].run():
        print(f"| {name} | {work} | {measured} | {target} | {'yes' if met else 'NO'} |", flush=True)
        missed |= not met
sys.exit(missed)
