format: 2
entries:
  - names: [DROID_PROJECT_DIR, FACTORY_PROJECT_DIR]
    class: identity
    harm: read
    reason: >-
      Droid gives a hook its session's project. Under an agent that the hook starts, scripts would act on that project
      and take Droid for their caller.
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
  - name: DROID_PLUGIN_ROOT
    class: identity
    harm: read
    reason: >-
      Droid sets it for every hook, as the folder of the hook's plugin. An agent that the hook starts would hand it to
      unrelated scripts.
    link: https://github.com/Factory-AI/factory/blob/a80aa7c5ed560a737f313b1379c015837c99090f/docs/reference/hooks-reference.mdx
