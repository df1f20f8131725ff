export const shopName = 'Leaf and Kettle';
export const showSale = false;
