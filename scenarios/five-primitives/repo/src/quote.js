import { shippingCents } from './shipping.js';

const kilos = Number(process.argv[2]);
console.log(`${kilos} kg costs ${shippingCents(kilos)} cents`);
