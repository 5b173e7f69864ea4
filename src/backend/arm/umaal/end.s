// The next kernel in this object file defines the macros again.
.irp name, next_block,block,each,link,scaled,weighted,set_weight,stream,add_p_back,strip,row,fetch,product
    .purgem \name
.endr
