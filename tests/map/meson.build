test('widget', headless,
  args: executable('test-map', 'test-map.c', dependencies: [app_dep, toy_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'map',
  timeout: 300,
)
