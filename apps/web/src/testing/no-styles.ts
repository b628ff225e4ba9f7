// What a CSS module is in a unit test.
export default {};
