site_name: Redis notes
site_url: https://notes.example.com/
theme:
  name: material
  font: false
  features: [navigation.instant]
extra_javascript:
  - zset/zset-playground.classic.js?upgrade&workspace=page
markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - name: redis
          class: language-redis
          format: !!python/name:pymdownx.superfences.fence_code_format
