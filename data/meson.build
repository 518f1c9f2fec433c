# Figures and scenarios are built in, so that the programs run from anywhere.
data_resources = gnome.compile_resources('sand-data', 'sandtable.gresource.xml', c_name: 'sand_data')
data_inc = include_directories('.')

subdir('desktop')
