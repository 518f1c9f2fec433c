# The benchmark, which build-aux/bench runs. It is built with the tests so that it cannot fall out of date.
bench_dep = declare_dependency(
  link_with: static_library('bench', 'battle.c', 'bench.c', 'frames.c', 'keyboard.c', 'scan.c', 'scenarios.c', 'turn.c', dependencies: [formats_dep, adwaita_dep]),
  dependencies: [app_dep, test_phone_dep],
)

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
first_frame = shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep)

bench_args = [
  '-DEMPTY_WINDOW_PROGRAM="@0@"'.format(empty_window.full_path()),
  '-DFIRST_FRAME_MODULE="@0@"'.format(first_frame.full_path()),
  '-DCLI_PROGRAM="@0@"'.format(sandtable_cli.full_path()),
  '-DCLI_PROGRAM="@0@"'.format(sandtable_cli.full_path()),
  '-DSANDTABLE_PROGRAM="@0@"'.format(sandtable.full_path()),
]

launch_lib = static_library('launch', 'launch.c', c_args: bench_args, dependencies: bench_dep)

benches = [empty_window, first_frame, sandtable, sandtable_cli]
foreach name : ['growth', 'map', 'phone-turn', 'phones', 'playtest', 'rules', 'shot', 'start', 'turn', 'typing']
  benches += executable(f'bench-@name@', f'bench-@name@.c', link_with: launch_lib, c_args: bench_args, dependencies: bench_dep)
endforeach

alias_target('bench', benches)
