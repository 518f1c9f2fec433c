test('files', python,
  args: [files('test-files.py'), desktop_files, schema, sandtable],
  depends: sandtable_cli,
  env: script_env,
  protocol: 'tap',
  suite: 'desktop',
)
