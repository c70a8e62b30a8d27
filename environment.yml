# conda env create -f environment.yml, then: conda activate clustering-course
name: clustering-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - babel>=2.15
  - chardet>=7.4.1
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - jupytext>=1.16
  - matplotlib-base>=3.11
  - nbclient>=0.10
  - nbconvert-core>=7.16.5
  - nbval>=0.11
  - numpy>=2.0
  - pillow>=10
  - openpyxl>=3.1
  - scikit-learn>=1.5
  - scipy>=1.13
  # for the tests
  - biopython
  - hatchling>=1.27
  - pandas
  - pytest
  - pytest-xdist
  - pip
  - pip:
      - playwright
      - --editable .  # also brings latex2mathml and the language packs
