# Figures, scenarios and the games' pages are built in, so that the programs run from anywhere.
data_resources = gnome.compile_resources('sand-data', 'sandtable.gresource.xml', source_dir: '../docs', c_name: 'sand_data')
data_inc = include_directories('.')

subdir('desktop')
