CREATE TABLE orders (id INTEGER PRIMARY KEY, item TEXT, status TEXT DEFAULT 'unpaid');
INSERT INTO orders VALUES (11, 'kettle', 'paid');
INSERT INTO orders VALUES (12, 'teapot', 'unpaid');
INSERT INTO orders VALUES (13, 'green tea', 'paid');
INSERT INTO orders VALUES (14, 'two cups', 'unpaid');

CREATE TABLE old_orders (id INTEGER PRIMARY KEY, item TEXT, status TEXT);
INSERT INTO old_orders VALUES (1, 'strainer', 'unpaid');
INSERT INTO old_orders VALUES (2, 'black tea', 'paid');
