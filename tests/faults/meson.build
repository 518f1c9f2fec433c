stage_lib = static_library('stage', 'stage.c', dependencies: [app_dep, test_support_dep])

# build-aux/soak runs each of these at full length.
foreach name : ['kills', 'leaks', 'random-use']
  test(name, headless,
    args: executable(f'test-faults-@name@', f'test-@name@.c', link_with: stage_lib,
                     dependencies: [app_dep, test_support_dep]),
    depends: compiled_schemas,
    env: window_env,
    protocol: 'tap',
    suite: 'faults',
    timeout: 300,
  )
endforeach
