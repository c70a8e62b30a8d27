# conda env create -f environment.yml, then: conda activate clustering-course
name: clustering-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - chardet>=7.4
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - jupytext>=1.16
  - matplotlib-base>=3.11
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
      - --editable .
