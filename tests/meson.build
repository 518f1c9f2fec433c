test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LANG': 'C.UTF-8',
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

  # engine

  # formats

  # rules

]

foreach path : unit_tests
  suite = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(f'test-@suite@-@name@', f'@suite@/test-@name@.c', dependencies: test_support_dep)
  test(name, program, suite: suite, env: test_env, protocol: 'tap', timeout: 300)
endforeach

subdir('window')
