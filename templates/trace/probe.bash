# shellcheck shell=bash
# `bash -p probe.bash PORT PATH`: the probe of a trace, which posts its environment to the mock. A trace starts some
# thousand of them, and Node's start would be a quarter of its cost. With -p, no variable makes bash run anything.
LC_ALL=C
mapfile -d '' entries <"/proc/$$/environ"
printf -v joined '%s;' "${entries[@]}"
exec 3<>"/dev/tcp/127.0.0.1/$1"
printf 'POST %s HTTP/1.0\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n\r\n' "$2" "${#joined}" >&3
printf '%s\0' "${entries[@]}" >&3
read -r _ <&3
exec 3>&-

# An MCP server with no tools: JSON-RPC, one message a line.
serve() {
  local id='"id": ?([0-9]+|"[^"]*")' version='"protocolVersion": ?"[^"]*"' line outcome
  while read -r line; do
    outcome='"error":{"code":-32601,"message":"Method not found"}'
    [[ $line == *'"tools/list"'* ]] && outcome='"result":{"tools":[]}'
    [[ $line == *'"ping"'* ]] && outcome='"result":{}'
    if [[ $line == *'"initialize"'* && $line =~ $version ]]; then
      outcome='"result":{'${BASH_REMATCH[0]}',"capabilities":{"tools":{}},"serverInfo":{"name":"probe","version":"1"}}'
    fi
    [[ $line =~ $id ]] && printf '{"jsonrpc":"2.0","id":%s,%s}\n' "${BASH_REMATCH[1]}" "$outcome"
  done
}

case $2 in
  */mcp) serve ;;
  # A harness may take a hook that leaves its input unread for a broken one.
  *-hook) mapfile _ ;;
esac
exit 0
