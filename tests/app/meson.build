# The system's own Python, since that is the one that has pyatspi.
python = find_program('/usr/bin/python3', 'python3')
headless = find_program('headless')

window_env = test_env
window_env.set('GSETTINGS_SCHEMA_DIR', compiled_schemas_dir)
window_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'support')
window_env.set('SANDTABLE', sandtable.full_path())
window_env.set('SANDTABLE_CLI', sandtable_cli.full_path())

# Driving the window from outside is slow, so CI's second pass, under the sanitizers, leaves out the suite "long".
foreach name : ['names', 'access', 'army', 'battle', 'campaign', 'faults', 'german', 'idle', 'invite', 'paper', 'phones', 'playtest', 'seats', 'sheets', 'squares', 'editor']
  test(name, headless,
    # The driver makes warnings fatal for the program alone, since its own libraries give some.
    args: ['env', '-u', 'G_DEBUG', python.full_path(), files(f'test_@name@.py')],
    depends: [sandtable, sandtable_cli, catalogues],
    env: window_env,
    protocol: 'tap',
    suite: ['app', 'long'],
    priority: 1,
    timeout: 400,
  )
endforeach

test('page', python,
  args: files('test_page.py'),
  depends: sandtable_cli,
  env: window_env,
  protocol: 'tap',
  suite: ['app', 'long'],
  timeout: 400,
)

test('panels', headless,
  args: executable('test-app-panels', 'play/test-panels.c', dependencies: [app_dep, test_support_dep]),
  depends: compiled_schemas,
  env: window_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 120,
)

test('document', headless,
  args: executable('test-app-document', 'editor/test-document.c', dependencies: [app_dep, test_support_dep]),
  env: window_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 120,
)

widgets_lib = static_library('test-widgets', 'widgets.c', dependencies: [app_dep, test_support_dep])

foreach name : ['actions', 'help', 'history', 'line', 'news', 'shelf', 'typing']
  test(name, headless,
    args: executable(f'test-app-@name@', f'test-@name@.c', link_with: widgets_lib,
                     dependencies: [app_dep, test_support_dep]),
    depends: compiled_schemas,
    env: window_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 120,
  )
endforeach

test('map', headless,
  args: executable('test-app-map', 'map/test-map.c', dependencies: [app_dep, toy_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
