// The next kernel in this object file defines the macros again.
.irp name, mac,pair,next_block,block,each,link,scaled,weighted,set_weight,stream,pass,add_p_back,strip,row,rest_of_row,two_rows,fetch,product
    .purgem \name
.endr
