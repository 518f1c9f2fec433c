test('catalogues', python, args: files('test-catalogues.py'), env: script_env, protocol: 'tap', suite: 'translation',
     timeout: 120)
test('languages', python, args: files('test-languages.py'), depends: [sandtable_cli, catalogues], env: script_env,
     protocol: 'tap', suite: 'translation', timeout: 120)
