# Each layer is a static library that sees only the headers of those before it.
subdir('model')
subdir('engine')
subdir('rules')
subdir('formats')
subdir('render')
subdir('render/paper')
subdir('cli')
subdir('app')
