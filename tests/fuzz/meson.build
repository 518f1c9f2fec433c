fuzz_sources = files('exercise.c', 'formula.c', 'mutate.c', 'phone-calls.c', 'readers.c', 'rosters.c')
fuzz_deps = [archive_dep, cli_dep, server_dep, test_support_dep]

test('mutations', executable('test-fuzz-mutations', 'test-mutations.c', fuzz_sources, dependencies: fuzz_deps),
  env: test_env,
  protocol: 'tap',
  suite: 'fuzz',
  timeout: 120,
)

# Only build-aux/fuzz builds this, since it needs Clang.
executable('fuzzer', 'fuzzer.c', fuzz_sources,
  build_by_default: false,
  dependencies: fuzz_deps,
  link_args: '-fsanitize=fuzzer',
)
