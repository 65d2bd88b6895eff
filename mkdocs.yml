site_name: xordoc
site_description: La retropropagación a mano, con cada número calculado por código.
site_url: !ENV [SITE_URL, ""]
strict: true
watch: [xordoc]
exclude_docs: |
  /hooks/
  /computed/
  /literate/
  /templates/
  /runtime/
  /offline/
  /overrides/
  /quoted/README.md
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/overrides
  font: false
  favicon: assets/favicon.svg
  icon:
    logo: material/graph-outline
  features: [navigation.footer, navigation.sections, navigation.tabs, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Tema oscuro / Dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Tema claro / Light theme}
extra:
  generator: false  # its line is in English on every page
  not_kept: [Docentes, Colaborar (en inglés)]  # the sections that a student's offline copy leaves out
extra_css:
  - assets/working.css
  - assets/flow.css
  - assets/site.css
  - assets/navigation.css
  - assets/notes.css
  - assets/lesson.css
  - assets/stage.css
  - assets/offline/keep.css
extra_javascript: [{path: assets/lesson.js, type: module}, {path: assets/place.js, type: module}]

hooks:
  - docs/hooks/fresh.py
  - docs/hooks/context.py
  - docs/hooks/notebook_values.py
  - docs/hooks/notebooks.py
  - docs/hooks/assets.py
  - docs/hooks/browser_python.py
  - docs/hooks/distribution.py
  - docs/hooks/languages.py
  - docs/hooks/search.py
  - docs/hooks/accessibility.py
  - docs/hooks/offline.py

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: false}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: {base_path: !relative $docs_dir, check_paths: true}
  - pymdownx.superfences

plugins:
  - search  # its box; hooks/search.py fills the index
  - markdown-exec: {languages: [python], ansi: "off"}
  - mkdocs-jupyter:
      include: ["notebook-*.md"]
      ignore: ["[!n]*", "n[!o]*", "not[!e]*"]  # everything else, which it would parse to find out
      execute: true
      allow_errors: false
  - autorefs: {resolve_closest: true}
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            docstring_section_style: list
            members_order: source
            filters: ["!^(_|body|closing|statement|.*_table)"]
  - i18n:
      docs_structure: folder
      reconfigure_search: false
      languages:
        - locale: es
          name: Español
          default: true
        - locale: en
          name: English
          site_description: Backpropagation by hand, with every number computed by code.
          nav_translations:
            Inicio: Home
            La lección: The lesson
            Más allá: Going further
            Hazlo tú: Your turn
            En código: In code
            Docentes: Teachers
            Referencia: Reference
            Colaborar (en inglés): Contributors

nav:
  - Inicio: index.md
  - La lección: [xor.md, model.md, slope.md, first-epoch.md, second-epoch.md]
  - Hazlo tú: [practice.md, check.md, lab.md, recipe.md, mistakes.md, sign.md, offline.md]
  - Más allá:
      - classes.md
      - graphs.md
      - why.md
      - learning-xor.md
      - not-learning.md
      - batch.md
      - classics.md
      - En código: [code.md, notebook-numpy.md, notebook-training.md]
  - Docentes:
      - install.md
      - your-example.md
      - teachers.md
      - marking.md
      - Referencia: [command.md, api.md]
  - Colaborar (en inglés):
      - contributing/architecture.md
      - contributing/checker.md
      - contributing/formats.md
      - contributing/site.md
      - contributing/runtime.md
      - contributing/pages.md
