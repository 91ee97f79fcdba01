//! Any rows under the header of a list of cars.
#![no_main]

libfuzzer_sys::fuzz_target!(|rows: &str| {
    blockade_fuzz::read(&format!("car,orientation,col,row,length\nX,H,1,3,2\n{rows}"));
    blockade_fuzz::read(&format!("car,orientation,col,row,length{rows}"));
});
