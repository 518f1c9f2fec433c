fs = import('fs')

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
  link_with: static_library('sand-test', 'support/sand-test.c', c_args: test_support_args, dependencies: authoring_dep),
  compile_args: test_support_args,
  include_directories: 'support',
  dependencies: authoring_dep,
)

test_phone_dep = declare_dependency(
  link_with: static_library('sand-test-phone', 'support/sand-test-phone.c', dependencies: server_dep),
  include_directories: 'support',
  dependencies: server_dep,
)

# CI's second pass, under the sanitizers, leaves out the suite "long". These play through code that other tests reach too.
long_tests = ['cli/export', 'rules/piece-order', 'rules/rulings']

# Each is FOLDER/test-NAME.c, where FOLDER mirrors src/, and runs in the suite that its top folder names.
unit_tests = [
  'authoring/completion',
  'authoring/rule-editing',
  'authoring/scenario-edit',
  'authoring/yaml-editor',
  'base/geometry',
  'base/node-json',
  'base/location',
  'base/words',
  'base/naming',
  'base/workers',
  'engine/autoplay/autoplay',
  'engine/call/call',
  'engine/correction/corrections',
  'engine/correction/random-corrections',
  'engine/recall',
  'engine/rolling',
  'engine/unusual-dice',
  'engine/scenario/carry-over',
  'engine/scenario/events',
  'engine/scenario/warnings',
  'engine/umpire/drag',
  'engine/umpire/umpire',
  'formats/import/import',
  'formats/save/save',
  'formats/scenario/picture',
  'formats/scenario/scenario',
  'model/colours',
  'model/game',
  'model/news',
  'model/replay',
  'model/units',
  'model/view',
  'rules/battles',
  'rules/custom/custom',
  'rules/custom/language',
  'rules/custom/language-steps',
  'rules/custom/random-rule-sets',
  'rules/custom/shipped-rule-sets',
  'rules/custom/slips',
  'rules/custom/custom-grids',
  'rules/custom/custom-prompts',
  'rules/custom/custom-sequence',
  'rules/games/bundok/bundok',
  'rules/games/campaign/campaign',
  'rules/games/campaign/club-nights',
  'rules/games/delhi/delhi',
  'rules/games/delhi/delhi-deeds',
  'rules/games/delhi/delhi-streets',
  'rules/games/prison/prison',
  'rules/games/prison/prison-corridors',
  'rules/games/prison/prison-getaway',
  'rules/games/rebellion/close-quarters',
  'rules/games/rebellion/rebellion',
  'rules/games/rebellion/rebellion-readings',
  'rules/games/rebellion/rebellion-routes',
  'rules/grid-citations',
  'rules/piece-order',
  'rules/rule-texts',
  'rules/rulings',
  'rules/shared/battle/called-hits',
  'rules/shared/concealment',
  'rules/shared/grid/grid-routes',
  'rules/shared/grid/hexes',
  'rules/shared/sequence/cards',
  'rules/shared/structures/aboard',
  'rules/shared/structures/vehicles',
  'rules/shared/table/moves',
  'rules/shared/table/terrain',
  'rules/shared/table/post-index',
  'rules/shared/table/victory',
]

foreach path : unit_tests
  suite = path.split('/')[0]
  name = fs.name(path)
  folder = fs.parent(path)
  program = executable(f'test-@suite@-@name@', f'@folder@/test-@name@.c',
                       include_directories: shared_includes, dependencies: test_support_dep)
  test(name, program, suite: path in long_tests ? [suite, 'long'] : suite, env: test_env, protocol: 'tap', timeout: 300)
endforeach

test('secrets', executable('test-rules-secrets', 'rules/test-secrets.c', 'rules/twins.c',
                           dependencies: [test_support_dep, paper_dep]),
     suite: ['rules', 'long'], env: test_env, protocol: 'tap', timeout: 300)

test('server', executable('test-server', 'server/test-server.c', dependencies: [test_support_dep, test_phone_dep]),
     suite: 'server', env: test_env, protocol: 'tap', timeout: 300)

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
  'cli/players',
  'cli/playtest',
  'cli/next-game',
  'cli/encodings',
  'cli/export',
  'cli/history',
  'cli/import',
  'cli/import-armies',
  'cli/news',
  'cli/output',
  'cli/seats',
  'rules/custom/recipes',
  'faults/disk',
  'faults/limits',
  'formats/frozen',
  'paper/paper',
  'server/calls',
  'server/crowd',
  'server/fair-dice',
  'server/twins',
  'server/waiting',
  'source/layout',
  'source/names',
]

foreach path : script_tests
  suite = path.split('/')[0]
  name = fs.name(path)
  folder = fs.parent(path)
  test(name, python, args: files(f'@folder@/test-@name@.py'), depends: sandtable_cli, suite: path in long_tests ? [suite, 'long'] : suite, env: script_env,
       protocol: 'tap', timeout: 300)
endforeach

test('keys', python, args: [files('rules/test-keys.py'), meson.project_source_root(), meson.project_build_root()],
     depends: sandtable_cli, suite: 'rules', env: script_env, protocol: 'tap', timeout: 300)

test('boundary', python, args: [files('source/test-boundary.py'), meson.project_build_root()],
     depends: sandtable_cli, suite: 'source', env: script_env, protocol: 'tap', timeout: 300)

subdir('translation')
subdir('render')
subdir('app')
subdir('desktop')
subdir('faults')
subdir('fuzz')
subdir('bench')
