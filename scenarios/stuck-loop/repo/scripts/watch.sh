mkdir -p generated
while true; do
  jq .rates data/feed.json > generated/rates.json
  echo "Rates are up to date."
  sleep 300
done
