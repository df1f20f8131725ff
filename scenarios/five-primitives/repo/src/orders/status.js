export function trackingUrl(parcelId) {
  return `https://parcel.example/v1/track/${parcelId}`;
}
