test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.txt',
  'GSETTINGS_BACKEND': 'memory',
  'LANG': 'C.UTF-8',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})

test_support_args = ['-DTEST_SOURCE_DIR="@0@"'.format(meson.current_source_dir())]
test_support_dep = declare_dependency(
  link_with: static_library('sand-test', 'support/sand-test.c', c_args: test_support_args, dependencies: formats_dep),
  compile_args: test_support_args,
  include_directories: 'support',
  dependencies: formats_dep,
)

# Each is FOLDER/test-NAME.c, and runs in the suite FOLDER.
unit_tests = [
  # model
  'model/colours',
  'model/game',
  'model/geometry',
  'model/node-json',
  'model/replay',
  'model/units',
  'model/words',

  # engine
  'engine/drag',
  'engine/corrections',
  'engine/events',
  'engine/random-corrections',
  'engine/rolling',
  'engine/umpire',

  # formats
  'formats/import',
  'formats/manual',
  'formats/typescript',
  'formats/picture',
  'formats/revision',
  'formats/save',
  'formats/scenario',
  'formats/vocabulary',

  # rules
  'rules/aboard',
  'rules/battles',
  'rules/bundok',
  'rules/campaign',
  'rules/cards',
  'rules/carry-over',
  'rules/close-quarters',
  'rules/concealment',
  'rules/custom',
  'rules/delhi',
  'rules/floor',
  'rules/moves',
  'rules/piece-order',
  'rules/grid-marks',
  'rules/prison-corridors',
  'rules/delhi-streets',
  'rules/players',
  'rules/post-index',
  'rules/prison',
  'rules/rebellion',
  'rules/rebellion-readings',
  'rules/rebellion-routes',
  'rules/secrets',
  'rules/rulings',
  'rules/vehicles',
  'rules/victory',
  'rules/warnings',

]

foreach path : unit_tests
  suite = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(f'test-@suite@-@name@', f'@suite@/test-@name@.c', dependencies: test_support_dep)
  test(name, program, suite: suite, env: test_env, protocol: 'tap', timeout: 300)
endforeach

# Debian's own Python is the one that has its packages.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
script_env = test_env
script_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
script_env.set('PYTHONDONTWRITEBYTECODE', '1')
script_env.set('SANDTABLE_CLI', sandtable_cli.full_path())
script_env.set('SANDTABLE_SANITIZED', get_option('b_sanitize') == 'none' ? '' : 'yes')

# Each is FOLDER/test-NAME.py.
script_tests = [
  'cli/commands',
  'cli/playtest',
  'cli/sequels',
  'cli/encodings',
  'cli/export',
  'cli/history',
  'cli/import',
  'cli/output',
  'cli/paper',
  'faults/disk',
  'faults/limits',
  'formats/frozen',
]

foreach path : script_tests
  suite = path.split('/')[0]
  name = path.split('/')[1]
  test(name, python, args: files(f'@suite@/test-@name@.py'), depends: sandtable_cli, suite: suite, env: script_env,
       protocol: 'tap', timeout: 300)
endforeach

subdir('desktop')
subdir('translation')
subdir('window')
subdir('render')
subdir('map')
subdir('faults')
subdir('fuzz')
subdir('bench')
