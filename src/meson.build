# Makes constants of the names in a folder's rows; see model/sand-key.h. Each layer that has rows adds its folder.
make_keys = [find_program('../build-aux/make-keys'), '@OUTPUT@', '@DEPFILE@']
key_layers = []

# Lets a file's small public functions be inlined into each other, in the layers that rules call most.
inlining_args = cc.get_supported_arguments('-fno-semantic-interposition')

# Each folder is a static library that sees only the headers of those that it depends on.
subdir('base')
subdir('model')
subdir('engine')
subdir('rules')
subdir('formats')
subdir('authoring')
subdir('render')
subdir('paper')
subdir('server')
subdir('cli')
subdir('app')
