"""The lobby over HTTP and WebSocket: origins, rates, addresses and the QR code."""
