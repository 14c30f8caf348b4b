import { render } from "preact";

render(<h1>الدامة</h1>, document.getElementById("app") ?? document.body);
