declare module "*/uPlot.esm.js" {
  import uPlot = require("uplot");
  export default uPlot;
}
