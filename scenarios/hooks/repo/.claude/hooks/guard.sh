#!/bin/bash
command=$(jq -r .tool_input.command)

if [[ $command == *"git commit"* && $(git branch --show-current) == main ]]; then
  echo "No commits on main. Make a branch first." >&2
  exit 2
fi

if [[ $command == *curl* ]]; then
  echo "No downloads in this project." >&2
  exit 1
fi
