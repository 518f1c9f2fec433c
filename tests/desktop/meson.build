test('files', python,
  args: [files('test-files.py'), desktop_files, schema, sandtable],
  depends: sandtable_cli,
  env: script_env,
  protocol: 'tap',
  suite: 'desktop',
)

desktop_env = window_env
desktop_env.append('PYTHONPATH', meson.project_source_root() / 'tests' / 'app')

foreach name : ['portal', 'wayland']
  test(name, headless,
    args: ['env', '-u', 'G_DEBUG', python.full_path(), files(f'test_@name@.py')],
    depends: [sandtable, sandtable_cli, compiled_schemas],
    env: desktop_env,
    protocol: 'tap',
    suite: ['desktop', 'long'],
    timeout: 200,
  )
endforeach
