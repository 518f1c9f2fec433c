toy_dep = declare_dependency(
  link_with: static_library('toy-game', 'pixels.c', 'toy-game.c', 'toy-showcase.c', dependencies: render_dep),
  include_directories: '.',
  dependencies: render_dep,
)

foreach path : ['drawings', 'map/scene', 'pictures', 'shipped', 'terrain/squares']
  name = fs.name(path)
  program = executable(f'test-render-@name@', fs.parent(path) / f'test-@name@.c', dependencies: [toy_dep, test_support_dep])
  test(name, program, suite: 'render', env: test_env, protocol: 'tap', timeout: 300)
endforeach
