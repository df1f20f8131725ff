console.log('left over from the old bundler');
