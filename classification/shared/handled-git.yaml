format: 1
entries:
  - names:
      - GIT_PROGRESS_DELAY
      - GIT_TRACE
      - GIT_TRACE2
      - GIT_TRACE2_CONFIG_PARAMS
      - GIT_TRACE2_ENV_VARS
      - GIT_TRACE2_EVENT
      - GIT_TRACE2_MAX_FILES
      - GIT_TRACE2_PERF
      - GIT_TRACE_CURL
      - GIT_TRACE_FSMONITOR
      - GIT_TRACE_PACKET
      - GIT_TRACE_PACKFILE
      - GIT_TRACE_PACK_ACCESS
      - GIT_TRACE_PERFORMANCE
      - GIT_TRACE_REFS
      - GIT_TRACE_SETUP
      - GIT_TRACE_SHALLOW
      - GIT_TRACE_WORKING_TREE_ENCODING
    class: config
    reason: Git's tracing, which Claude Code turns off in its own git commands so that no credential is logged.
  - names:
      - GIT_ALLOW_PROTOCOL
      - GIT_PROXY_COMMAND
      - GIT_SSH
      - GIT_SSH_VARIANT
      - GIT_SSL_CAINFO
      - GIT_SSL_CERT
      - GIT_SSL_KEY
      - GIT_SSL_NO_VERIFY
    class: config
    reason: How git reaches a remote, and whom it trusts. Claude Code narrows them for its own fetches, and a sandbox's
      proxy sets the certificate.
  - names:
      - EMAIL
      - GIT_ALTERNATE_OBJECT_DIRECTORIES
      - GIT_ATTR_NOSYSTEM
      - GIT_ATTR_SOURCE
      - GIT_AUTHOR_DATE
      - GIT_CEILING_DIRECTORIES
      - GIT_COMMITTER_DATE
      - GIT_COMMON_DIR
      - GIT_CONFIG
      - GIT_DEFAULT_REF_FORMAT
      - GIT_DISCOVERY_ACROSS_FILESYSTEM
      - GIT_EXEC_PATH
      - GIT_GLOB_PATHSPECS
      - GIT_GRAFT_FILE
      - GIT_HTTP_PROXY_AUTHMETHOD
      - GIT_ICASE_PATHSPECS
      - GIT_IMPLICIT_WORK_TREE
      - GIT_LFS_SKIP_SMUDGE
      - GIT_LITERAL_PATHSPECS
      - GIT_NAMESPACE
      - GIT_NOGLOB_PATHSPECS
      - GIT_NO_LAZY_FETCH
      - GIT_NO_REPLACE_OBJECTS
      - GIT_OBJECT_DIRECTORY
      - GIT_QUARANTINE_PATH
      - GIT_REFERENCE_BACKEND
      - GIT_REF_PARANOIA
      - GIT_SHALLOW_FILE
      - GIT_TEMPLATE_DIR
      - GIT_TEST_COMMIT_GRAPH
      - GIT_TEST_MULTI_PACK_INDEX
      - GIT_TEST_PACK_PATH_WALK
      - GIT_TEXTDOMAINDIR
    class: config
    reason: Each changes what git reads or writes, so Claude Code pins or clears them in the git commands whose result it
      relies on. The user's own git should have them.
  - names:
      - GH_CONFIG_DIR
      - GH_HOST
      - GH_TELEMETRY
    class: config
    reason: Choose gh's host, repository and folder. Claude Code fixes them for its own calls of gh.
  - name: GH_REPO
    class: config
    reason: The repository that gh acts on. Qwen Code clears it only for its own calls of gh.
